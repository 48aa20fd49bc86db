<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>hotplate</groupId>
    <artifactId>hotplate-parent</artifactId>
    <version>1.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>hotplate-physics</artifactId>
  <version>1.0.0</version>
  <name>Rigid bodies on ode4j</name>

  <dependencies>
    <dependency>
      <groupId>hotplate</groupId>
      <artifactId>hotplate-api</artifactId>
    </dependency>
    <dependency>
      <groupId>org.ode4j</groupId>
      <artifactId>core</artifactId>
    </dependency>
    <dependency>
      <groupId>hotplate</groupId>
      <artifactId>hotplate-testkit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>hotplate</groupId>
      <artifactId>hotplate-builder</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- The last bit of Math.sin and its kin differs by processor. bnd has copied ode4j in by now. -->
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>strict-math</id>
            <phase>generate-test-sources</phase>
            <goals>
              <goal>java</goal>
            </goals>
            <configuration>
              <mainClass>hotplate.builder.StrictFolder</mainClass>
              <classpathScope>test</classpathScope>
              <arguments>
                <argument>${project.build.outputDirectory}</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
