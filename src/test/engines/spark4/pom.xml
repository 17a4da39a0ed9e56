<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.clickcomb</groupId>
    <artifactId>clickcomb-engines</artifactId>
    <version>0.2.0</version>
    <relativePath>../../../../dist/engines/pom.xml</relativePath>
  </parent>
  <artifactId>clickcomb-engine-spark4</artifactId>
  <name>spark4</name>
  <description>Spark 4 with its Hive 2.3.</description>

  <dependencies>
    <dependency>
      <groupId>org.apache.spark</groupId>
      <artifactId>spark-hive_2.13</artifactId>
      <version>4.0.1</version>
    </dependency>
  </dependencies>
</project>
