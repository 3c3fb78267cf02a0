<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.pigsmith</groupId>
    <artifactId>pigsmith-engine-tests-class-paths</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>pigsmith-engine-tests-pig-0.17</artifactId>
  <packaging>pom</packaging>
  <description>The class path of Pig 0.17.0 on Hadoop 3.3.6, as Amazon EMR has it.</description>

  <properties>
    <pig.version>0.17.0</pig.version>
    <hadoop.version>3.3.6</hadoop.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-reload4j</artifactId>
    </dependency>
  </dependencies>
</project>
