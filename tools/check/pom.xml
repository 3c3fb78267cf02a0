<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.pigsmith</groupId>
    <artifactId>pigsmith-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>pigsmith-check</artifactId>
  <name>Pigsmith check</name>
  <description>Examines Pig functions on generated inputs, for the launcher and the test kit.</description>

  <properties>
    <maven.deploy.skip>false</maven.deploy.skip>
    <maven.compiler.release>17</maven.compiler.release>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.pigsmith</groupId>
      <artifactId>pigsmith-sandbox</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
