<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>hotplate</groupId>
    <artifactId>hotplate-parent</artifactId>
    <version>1.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>hotplate-examples</artifactId>
  <packaging>pom</packaging>
  <name>Examples</name>

  <properties>
    <!-- The air is quick only once vectorised. -->
    <test.compiler>${test.airCompiler}</test.compiler>
  </properties>

  <!-- The examples with code. The packs beside them need no build. -->
  <modules>
    <module>juggler</module>
    <module>eddies</module>
    <module>lantern</module>
    <module>meadow</module>
    <module>rams</module>
    <module>sprinklers</module>
    <module>tiles</module>
  </modules>
</project>
