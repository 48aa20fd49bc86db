<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>hotplate</groupId>
    <artifactId>hotplate-parent</artifactId>
    <version>1.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>hotplate-testkit</artifactId>
  <version>1.1.0</version>
  <name>Test doubles and a contract test for each service</name>

  <dependencies>
    <dependency>
      <groupId>hotplate</groupId>
      <artifactId>hotplate-api</artifactId>
    </dependency>
    <dependency>
      <groupId>hotplate</groupId>
      <artifactId>hotplate-simulation</artifactId>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>compile</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <scope>compile</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- Goes into the kit that `hotplate pack new` copies into a game's project. -->
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <executions>
          <execution>
            <id>sources</id>
            <goals>
              <goal>jar</goal>
            </goals>
            <configuration>
              <classesDirectory>${project.build.sourceDirectory}</classesDirectory>
              <classifier>sources</classifier>
              <archive combine.self="override"/>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
