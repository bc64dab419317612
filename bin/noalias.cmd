@echo off
rem Starts the runnable jar on Windows, from the portable archive or a built checkout.
setlocal
call :locate
set "jar=%bin%..\lib\noalias.jar"
if not exist "%jar%" set "jar=%bin%..\cli\target\noalias.jar"
if not exist "%jar%" (
  echo noalias: not built yet. Run "mvn package" in the checkout first. 1>&2
  exit /b 2
)
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"
rem A dry run loads the main class, which fails on a missing or older Java.
"%java%" --dry-run -XX:ErrorFile=nul -cp "%jar%" noalias.cli.Main >nul 2>&1
if errorlevel 1 (
  echo noalias: needs Java 17 or newer. Install it with "winget install EclipseAdoptium.Temurin.21.JRE", or set JAVA_HOME. 1>&2
  exit /b 2
)
rem Java refuses two collectors, so ours gives way.
set "collector="
set "options=x%JAVA_TOOL_OPTIONS%%JDK_JAVA_OPTIONS%%NOALIAS_JAVA_OPTIONS%%_JAVA_OPTIONS%"
set options| findstr "UseG1GC UseSerialGC UseZGC UseShenandoahGC UseEpsilonGC" >nul
if not errorlevel 1 set "collector=-XX:-UseParallelGC"
rem A JVM that cannot start exits with 1, which would read as "there are warnings".
"%java%" --dry-run -XX:ErrorFile=nul "@%bin%support\jvm.options" %collector% %NOALIAS_JAVA_OPTIONS% -cp "%jar%" noalias.cli.Main
if errorlevel 1 exit /b 2
set "server="
if "%~1"=="lsp" set server="@%bin%support\server.options"

rem noalias writes UTF-8, which a console shows only under that code page. chcp would use up stdin.
set "page="
if not "%~1"=="lsp" if not "%~1"=="go" for /f "tokens=2 delims=:." %%p in ('chcp ^<nul 2^>nul') do set "page=%%p"
if defined page chcp 65001 <nul >nul 2>&1
"%java%" "@%bin%support\jvm.options" "-XX:ErrorFile=%TEMP%\noalias-crash.log" %server% %collector% %NOALIAS_JAVA_OPTIONS% -cp "%jar%" noalias.cli.Main %*
set "status=%errorlevel%"
if defined page chcp %page% <nul >nul 2>&1
exit /b %status%

rem Outside a label, this names the working directory if the script was found on PATH by a quoted name.
:locate
set "bin=%~dp0"
exit /b
