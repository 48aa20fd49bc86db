<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>hotplate</groupId>
    <artifactId>hotplate-parent</artifactId>
    <version>1.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <!-- No bundle: the host embeds it, and the test kit plays replays with it. Its tests need that kit, and so are the host's. -->
  <artifactId>hotplate-simulation</artifactId>
  <version>1.0.0</version>
  <name>Simulations, histories, saves and replays</name>

  <dependencies>
    <dependency>
      <groupId>hotplate</groupId>
      <artifactId>hotplate-api</artifactId>
    </dependency>
  </dependencies>
</project>
