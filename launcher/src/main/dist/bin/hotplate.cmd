@echo off
rem Starts Hotplate on the installed Java (17 or newer).
setlocal DisableDelayedExpansion
set "install=%~dp0.."
set "java=java.exe"
if defined JAVA_HOME set "java_home=%JAVA_HOME:"=%"
if defined JAVA_HOME if exist "%JAVA_HOME%\bin\java.exe" set "java=%JAVA_HOME%\bin\java.exe"

rem Only Java 17 and newer know this option.
"%java%" --enable-native-access=ALL-UNNAMED -version >nul 2>&1
if errorlevel 1 goto refuse

rem Java takes a debugger only if it is told so as it starts.
set "debug="
set "port=5005"
if "%~1"=="dev" call :read_debug %*
if defined debug set "debug=-agentlib:jdwp=transport=dt_socket,server=y,suspend=n,quiet=y,address=127.0.0.1:%port% -Dhotplate.debug=127.0.0.1:%port%"

"%java%" "@%install%\bin\java.options" %debug% %HOTPLATE_JAVA_OPTIONS% -cp "%install%\lib\*" hotplate.launcher.Main %*
set "status=%errorlevel%"
goto end

:read_debug
if "%~1"=="" exit /b
if "%~1"=="--debug" set "debug=yes"
if "%~1"=="--debug-port" set "debug=yes" & set /a "port=%~2" >nul 2>&1
shift
goto read_debug

:refuse
echo Hotplate needs Java 17 or newer, and finds none; install one, or point JAVA_HOME at one.>&2
set "status=1"

:end
rem After a double click the console would close before a message could be read.
if not "%status%"=="0" if "%~1"=="" pause
exit /b %status%
