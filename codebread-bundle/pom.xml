<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>hotplate</groupId>
    <artifactId>hotplate-parent</artifactId>
    <version>1.1.0</version>
    <relativePath>../pom.xml</relativePath>
  </parent>

  <artifactId>hotplate-codebread</artifactId>
  <version>1.1.0</version>
  <name>Code Bread</name>

  <properties>
    <!-- The air is quick only once vectorised. -->
    <test.compiler>${test.airCompiler}</test.compiler>
  </properties>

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
    <dependency>
      <groupId>hotplate</groupId>
      <artifactId>hotplate-cpu-fluid</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
