<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>noalias</groupId>
    <artifactId>noalias</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>noalias-bytecode</artifactId>

  <dependencies>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm-commons</artifactId>
      <version>9.10.1</version>
    </dependency>
  </dependencies>
</project>
