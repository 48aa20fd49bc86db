<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>hotplate</groupId>
    <artifactId>hotplate-parent</artifactId>
    <version>1.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>hotplate-desktop</artifactId>
  <version>1.0.0</version>
  <name>Window, input devices and settings</name>

  <dependencies>
    <dependency>
      <groupId>hotplate</groupId>
      <artifactId>hotplate-api</artifactId>
    </dependency>
    <dependency>
      <groupId>hotplate</groupId>
      <artifactId>hotplate-gpu</artifactId>
    </dependency>
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl-glfw</artifactId>
    </dependency>
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl-glfw</artifactId>
      <classifier>${lwjgl.natives}</classifier>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl-stb</artifactId>
    </dependency>
    <dependency>
      <groupId>hotplate</groupId>
      <artifactId>hotplate-testkit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
