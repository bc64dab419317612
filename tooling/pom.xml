<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>noalias</groupId>
    <artifactId>noalias</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>noalias-tooling</artifactId>

  <dependencies>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm-commons</artifactId>
      <version>9.10.1</version>
    </dependency>
    <!-- The plugin that generates the parser brings it along. -->
    <dependency>
      <groupId>org.antlr</groupId>
      <artifactId>antlr4</artifactId>
      <version>${antlr.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>
</project>
