<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>hotplate</groupId>
    <artifactId>hotplate-parent</artifactId>
    <version>1.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>hotplate-builder</artifactId>
  <version>1.1.0</version>
  <name>Rebuilds a bundle in process</name>

  <dependencies>
    <dependency>
      <groupId>hotplate</groupId>
      <artifactId>hotplate-api</artifactId>
    </dependency>
    <dependency>
      <groupId>hotplate</groupId>
      <artifactId>hotplate-shaders</artifactId>
    </dependency>
    <dependency>
      <groupId>biz.aQute.bnd</groupId>
      <artifactId>biz.aQute.bndlib</artifactId>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-jdk14</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
