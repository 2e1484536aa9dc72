<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.springframework.boot</groupId>
    <artifactId>spring-boot-starter-parent</artifactId>
    <version>3.5.16</version>
    <relativePath/>
  </parent>

  <groupId>services</groupId>
  <artifactId>{{ name }}</artifactId>
  <version>1.0.0</version>
  <packaging>{% if is_war %}war{% else %}jar{% endif %}</packaging>

  <properties>
    <java.version>17</java.version>
    <start-class>{{ main_class }}</start-class>
  </properties>

  <dependencies>
  {%- for dependency in dependencies %}
    <dependency>
      <groupId>{{ dependency.group }}</groupId>
      <artifactId>{{ dependency.artifact }}</artifactId>
      {%- if let Some(version) = dependency.version %}
      <version>{{ version }}</version>
      {%- endif %}
      {%- if let Some(jar) = dependency.jar %}
      <scope>system</scope>
      <systemPath>${project.basedir}/{{ jar }}</systemPath>
      {%- else if dependency.is_for_tests %}
      <scope>test</scope>
      {%- endif %}
      {%- if dependency.artifact == "commons-beanutils" %}
      <exclusions>
        <exclusion>
          <groupId>commons-logging</groupId>
          <artifactId>commons-logging</artifactId>
        </exclusion>
      </exclusions>
      {%- endif %}
    </dependency>
  {%- endfor %}
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.springframework.boot</groupId>
        <artifactId>spring-boot-maven-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
