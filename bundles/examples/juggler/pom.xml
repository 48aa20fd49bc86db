<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>hotplate</groupId>
    <artifactId>hotplate-examples</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>hotplate-example-juggler</artifactId>
  <version>1.0.0</version>
  <name>Example: a bug to find by going back in time</name>

  <dependencies>
    <dependency>
      <groupId>hotplate</groupId>
      <artifactId>hotplate-api</artifactId>
    </dependency>
    <dependency>
      <groupId>hotplate</groupId>
      <artifactId>hotplate-kit</artifactId>
    </dependency>
    <dependency>
      <groupId>hotplate</groupId>
      <artifactId>hotplate-testkit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
