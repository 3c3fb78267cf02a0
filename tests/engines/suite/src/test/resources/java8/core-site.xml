<configuration>
  <property><name>fs.file.impl</name><value>UnforkedFiles$Checksummed</value></property>
  <property><name>fs.AbstractFileSystem.file.impl</name><value>UnforkedFiles$InAContext</value></property>
</configuration>
