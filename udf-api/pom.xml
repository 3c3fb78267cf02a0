<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.pigsmith</groupId>
    <artifactId>pigsmith-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>pigsmith-udf-api</artifactId>
  <name>Pigsmith UDF API</name>
  <description>The contracts that a Pig function is written against.</description>

  <properties>
    <maven.deploy.skip>false</maven.deploy.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.pigsmith</groupId>
      <artifactId>pigsmith-pig-values</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.pigsmith</groupId>
      <artifactId>pigsmith-pig-access</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm</artifactId>
      <version>${asm.version}</version>
    </dependency>
  </dependencies>
</project>
