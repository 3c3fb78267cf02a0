<?xml version="1.0" encoding="UTF-8"?>
<!--
  The files in this folder stand in for Hadoop's defaults, which are mostly for servers. Parsing and
  copying those takes two thirds of a small job's time, and Hadoop's code has the same values.
-->
<configuration>
  <property><name>fs.defaultFS</name><value>file:///</value></property>
  <property><name>hadoop.tmp.dir</name><value>${java.io.tmpdir}/hadoop</value></property>
  <property><name>fs.AbstractFileSystem.file.impl</name><value>org.apache.hadoop.fs.local.LocalFs</value></property>
</configuration>
