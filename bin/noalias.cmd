@echo off
rem Starts the runnable jar on Windows, from the portable archive or a built checkout.
setlocal
set "jar=%~dp0..\lib\noalias.jar"
if not exist "%jar%" set "jar=%~dp0..\cli\target\noalias.jar"
if not exist "%jar%" (
  echo noalias: not built yet. Run "mvn package" in the checkout first. 1>&2
  exit /b 2
)
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"
rem A dry run loads the main class, which fails on a missing or older Java.
"%java%" --dry-run -cp "%jar%" noalias.cli.Main >nul 2>&1
if errorlevel 1 (
  echo noalias: needs Java 17 or newer. Install it with "winget install EclipseAdoptium.Temurin.21.JRE", or set JAVA_HOME. 1>&2
  exit /b 2
)
rem Java refuses two collectors, so ours gives way.
set "collector="
set "options=x%JAVA_TOOL_OPTIONS%%JDK_JAVA_OPTIONS%%NOALIAS_JAVA_OPTIONS%%_JAVA_OPTIONS%"
set options | findstr "UseG1GC UseSerialGC UseZGC UseShenandoahGC UseEpsilonGC" >nul && set "collector=-XX:-UseParallelGC"
rem A JVM that cannot start exits with 1, which would read as "there are warnings".
"%java%" --dry-run "@%~dp0support\jvm.options" %collector% %NOALIAS_JAVA_OPTIONS% -cp "%jar%" noalias.cli.Main || exit /b 2
set "server="
if "%~1"=="lsp" set server="@%~dp0support\server.options"
"%java%" "@%~dp0support\jvm.options" %server% %collector% %NOALIAS_JAVA_OPTIONS% -cp "%jar%" noalias.cli.Main %*
exit /b %errorlevel%
