<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.pigsmith</groupId>
    <artifactId>pigsmith-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>pigsmith-local-pig</artifactId>
  <name>Pigsmith local Pig</name>
  <description>What the launcher and the test kit share for running Pig in their own JVM.</description>

  <properties>
    <maven.deploy.skip>false</maven.deploy.skip>
    <maven.compiler.release>17</maven.compiler.release>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.pigsmith</groupId>
      <artifactId>pigsmith-optimizer</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.pigsmith</groupId>
      <artifactId>pigsmith-udf-api</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm-commons</artifactId>
      <version>${asm.version}</version>
    </dependency>
  </dependencies>
</project>
