<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.clickcomb</groupId>
    <artifactId>clickcomb</artifactId>
    <version>0.2.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>clickcomb-engines</artifactId>
  <packaging>pom</packaging>
  <description>Each engine leaves its jar, its class path and its JVM options in dist/target/engines, for the launcher.</description>

  <build>
    <plugins>
      <!-- Named first, so that an engine's jar is shaded before it is collected. -->
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
      </plugin>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <executions>
          <execution>
            <id>collect</id>
            <phase>package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <copy todir="${clickcomb.home}/dist/target/engines" overwrite="true">
                  <fileset dir="${project.basedir}" includes="jvm.options target/${project.build.finalName}.jar"/>
                  <chainedmapper>
                    <flattenmapper/>
                    <regexpmapper from="(\.[a-z]+)$$" to="${project.name}\1"/>
                  </chainedmapper>
                </copy>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <id>class-path</id>
            <phase>package</phase>
            <goals>
              <goal>build-classpath</goal>
            </goals>
            <configuration>
              <includeScope>runtime</includeScope>
              <!-- With anything but jars on the class path, the JVM shares no classes. -->
              <excludeTypes>pom</excludeTypes>
              <regenerateFile>true</regenerateFile>
              <outputFile>${clickcomb.home}/dist/target/engines/${project.name}.classpath</outputFile>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
