<?xml version="1.0" encoding="UTF-8"?>
<configuration>
  <appender name="log" class="ch.qos.logback.core.ConsoleAppender">
    <target>System.err</target>
    <encoder>
      <pattern>%d %p %c{0}: %m%n</pattern>
    </encoder>
  </appender>
  <root level="WARN">
    <appender-ref ref="log"/>
  </root>
</configuration>
