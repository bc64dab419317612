<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>noalias</groupId>
    <artifactId>noalias</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>noalias-antlr-templates</artifactId>

  <dependencies>
    <!-- The plugin that generates the parser brings it along. -->
    <dependency>
      <groupId>org.antlr</groupId>
      <artifactId>antlr4</artifactId>
      <version>${antlr.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>
</project>
