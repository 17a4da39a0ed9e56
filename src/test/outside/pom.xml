<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>example</groupId>
  <artifactId>outside</artifactId>
  <version>1</version>
  <description>A user's project, which dist/release builds against the archive's Maven repository alone.</description>

  <properties>
    <maven.compiler.release>8</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <repositories>
    <repository>
      <id>clickcomb</id>
      <url>${clickcomb.repository}</url>
    </repository>
  </repositories>

  <dependencies>
    <dependency>
      <groupId>io.clickcomb</groupId>
      <artifactId>clickcomb-flume-client</artifactId>
      <version>${clickcomb.version}</version>
    </dependency>
    <dependency>
      <groupId>io.clickcomb</groupId>
      <artifactId>clickcomb-flume-client</artifactId>
      <version>${clickcomb.version}</version>
      <classifier>sources</classifier>
    </dependency>
    <dependency>
      <groupId>io.clickcomb</groupId>
      <artifactId>clickcomb-flume-client</artifactId>
      <version>${clickcomb.version}</version>
      <classifier>javadoc</classifier>
    </dependency>
    <dependency>
      <groupId>io.clickcomb</groupId>
      <artifactId>clickcomb-hive</artifactId>
      <version>${clickcomb.version}</version>
    </dependency>
    <dependency>
      <groupId>io.clickcomb</groupId>
      <artifactId>clickcomb-pig</artifactId>
      <version>${clickcomb.version}</version>
    </dependency>
    <dependency>
      <groupId>io.clickcomb</groupId>
      <artifactId>clickcomb-flume</artifactId>
      <version>${clickcomb.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.flume</groupId>
      <artifactId>flume-ng-sdk</artifactId>
      <version>1.11.0</version>
    </dependency>
    <dependency>
      <groupId>junit</groupId>
      <artifactId>junit</artifactId>
      <version>4.13.2</version>
    </dependency>
  </dependencies>
</project>
