<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>noalias</groupId>
    <artifactId>noalias</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>noalias-cli</artifactId>

  <dependencies>
    <dependency>
      <groupId>noalias</groupId>
      <artifactId>noalias-rules</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
      <version>2.23.0</version>
    </dependency>
  </dependencies>
</project>
