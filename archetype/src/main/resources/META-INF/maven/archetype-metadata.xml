<?xml version="1.0" encoding="UTF-8"?>
<archetype-descriptor xmlns="https://maven.apache.org/plugins/maven-archetype-plugin/archetype-descriptor/1.1.0" name="pigsmith">
  <requiredProperties>
    <requiredProperty key="javaVersion">
      <defaultValue>8</defaultValue>
      <validationRegex>[89]|[1-9][0-9]</validationRegex>
    </requiredProperty>
    <requiredProperty key="pigsmithVersion">
      <defaultValue>${project.version}</defaultValue>
    </requiredProperty>
    <requiredProperty key="pigVersion">
      <defaultValue>${pig.version}</defaultValue>
    </requiredProperty>
    <requiredProperty key="hadoopVersion">
      <defaultValue>${hadoop.version}</defaultValue>
    </requiredProperty>
  </requiredProperties>
  <fileSets>
    <fileSet filtered="true" packaged="true" encoding="UTF-8">
      <directory>src/main/java</directory>
    </fileSet>
    <fileSet filtered="true" packaged="true" encoding="UTF-8">
      <directory>src/test/java</directory>
    </fileSet>
    <fileSet filtered="true" encoding="UTF-8">
      <directory/>
      <includes>
        <include>README.md</include>
        <include>files.pig</include>
        <include>files.tsv</include>
      </includes>
    </fileSet>
  </fileSets>
</archetype-descriptor>
