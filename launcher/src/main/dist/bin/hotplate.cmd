@echo off
rem Starts Hotplate on the Java that comes with it, or else on the installed one (17 or newer).
setlocal DisableDelayedExpansion
set "install=%~dp0.."
set "java=java.exe"
if defined JAVA_HOME set "java_home=%JAVA_HOME:"=%"
if defined JAVA_HOME if exist "%JAVA_HOME%\bin\java.exe" set "java=%JAVA_HOME%\bin\java.exe"
if exist "%install%\runtime\bin\java.exe" set "java=%install%\runtime\bin\java.exe"

rem Java reads paths in Windows's code page, which may lack letters of this folder's name.
rem Then the included Java has a twin that reads UTF-8, and another is given the folder's short name.
call :try
if not errorlevel 1 goto start
if exist "%install%\runtime\bin\java-utf8.exe" goto twin
set "install=%~sdp0.."
goto again
:twin
set "java=%install%\runtime\bin\java-utf8.exe"
:again
call :try
if errorlevel 1 goto refuse

:start
rem Java takes a debugger only if it is told so as it starts.
set "debug="
set "port=5005"
if "%~1"=="dev" call :read_debug %*
if defined debug set "debug=-agentlib:jdwp=transport=dt_socket,server=y,suspend=n,quiet=y,address=127.0.0.1:%port% -Dhotplate.debug=127.0.0.1:%port%"

rem All text is UTF-8, on the console and in a pipe. The arguments reach Java whole only in a variable.
set "utf8=-Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8 -Dsun.stdout.encoding=UTF-8 -Dsun.stderr.encoding=UTF-8"
set HOTPLATE_ARGUMENTS=%*
set "page="
for /f "tokens=2 delims=:." %%p in ('chcp ^<nul') do set "page=%%p"
if defined page chcp 65001 <nul >nul
"%java%" "@%install%\bin\java.options" %utf8% %debug% %HOTPLATE_JAVA_OPTIONS% -cp "%install%\lib\*" hotplate.launcher.Main %*
set "status=%errorlevel%"
if defined page chcp %page% <nul >nul
goto end

:try
rem Only Java 17 and newer know the first option.
"%java%" --enable-native-access=ALL-UNNAMED -cp "%install%\lib\*" --dry-run hotplate.launcher.Main <nul >nul 2>&1
exit /b %errorlevel%

:read_debug
if "%~1"=="" exit /b
if "%~1"=="--debug" set "debug=yes"
if "%~1"=="--debug-port" set "debug=yes" & set /a "port=%~2" >nul 2>&1
shift
goto read_debug

:refuse
set "status=1"
if exist "%install%\runtime" goto misplaced
"%java%" --enable-native-access=ALL-UNNAMED -version >nul 2>&1
if not errorlevel 1 goto misplaced
echo Hotplate needs Java 17 or newer, and finds none; install one, or point JAVA_HOME at one.>&2
goto end

:misplaced
echo Java cannot start from this folder; unpack the whole archive in one with a plain name, such as C:\Games.>&2

:end
rem After a double click the console would close before a message could be read.
if not "%status%"=="0" if "%~1"=="" pause
exit /b %status%
