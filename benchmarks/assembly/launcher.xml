<!-- target/gridgames-bench.jar: starts the harness, which is in benchmarks.jar. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>launcher</id>
  <formats>
    <format>jar</format>
  </formats>
  <includeBaseDirectory>false</includeBaseDirectory>
  <fileSets>
    <fileSet>
      <directory>${project.build.directory}/benchmark-classes</directory>
      <outputDirectory/>
      <includes>
        <include>dev/gridgames/bench/Launcher*</include>
      </includes>
    </fileSet>
  </fileSets>
</assembly>
