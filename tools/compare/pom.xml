<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.pigsmith</groupId>
    <artifactId>pigsmith-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>pigsmith-compare</artifactId>
  <name>Pigsmith compare</name>
  <description>Compares a script on stock's functions and on Pigsmith's, in a sandbox.</description>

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
    <dependency>
      <groupId>com.googlecode.json-simple</groupId>
      <artifactId>json-simple</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.pigsmith</groupId>
      <artifactId>pigsmith-test-support</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
