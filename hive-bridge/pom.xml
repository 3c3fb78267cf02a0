<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.pigsmith</groupId>
    <artifactId>pigsmith-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>pigsmith-hive-bridge</artifactId>
  <description>Hive functions in Pig, and Pig functions in Hive and Spark SQL.</description>

  <dependencies>
    <dependency>
      <groupId>dev.pigsmith</groupId>
      <artifactId>pigsmith-udf-api</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.pigsmith</groupId>
      <artifactId>pigsmith-udf-test</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <!-- Last, because it holds old copies of other libraries. -->
    <dependency>
      <groupId>org.apache.hive</groupId>
      <artifactId>hive-exec</artifactId>
      <version>3.1.3</version>
      <scope>provided</scope>
      <exclusions>
        <exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion>
      </exclusions>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <systemPropertyVariables>
            <expected.hive>3.1.3</expected.hive>
          </systemPropertyVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- The same classes and the same tests, on Hive 4. -->
    <profile>
      <id>slow</id>
      <activation>
        <property>
          <name>slow</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-surefire-plugin</artifactId>
            <executions>
              <execution>
                <id>hive-4</id>
                <goals>
                  <goal>test</goal>
                </goals>
                <configuration>
                  <argLine>${test.jvm} --add-opens=java.base/java.lang.reflect=ALL-UNNAMED</argLine>
                  <reportNameSuffix>hive-4</reportNameSuffix>
                  <systemPropertyVariables>
                    <expected.hive>4.1.0</expected.hive>
                  </systemPropertyVariables>
                  <classpathDependencyExcludes>org.apache.hive:hive-exec</classpathDependencyExcludes>
                  <additionalClasspathDependencies>
                    <dependency>
                      <groupId>org.apache.hive</groupId>
                      <artifactId>hive-exec</artifactId>
                      <version>4.1.0</version>
                      <exclusions>
                        <exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion>
                      </exclusions>
                    </dependency>
                  </additionalClasspathDependencies>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
