; The Windows installer. bundle.py compiles it with Inno Setup 6, passing /DVersion.
[Setup]
AppId=app.qubic-foxgeese
AppName=Qubic and Fox and Geese
AppVersion={#Version}
DefaultDirName={autopf}\Qubic and Fox and Geese
DisableProgramGroupPage=yes
PrivilegesRequired=lowest
PrivilegesRequiredOverridesAllowed=dialog
ArchitecturesAllowed=x64compatible
ArchitecturesInstallIn64BitMode=x64compatible
ChangesAssociations=yes
UninstallDisplayIcon={app}\qubic.exe
SourceDir=..\..\dist
OutputDir=.
OutputBaseFilename=qubic-foxgeese-{#Version}-setup
WizardStyle=modern

[InstallDelete]
Type: filesandordirs; Name: "{app}\_internal"

[Files]
Source: "qubic-foxgeese\*"; DestDir: "{app}"; Flags: recursesubdirs ignoreversion

[Icons]
Name: "{autoprograms}\Qubic"; Filename: "{app}\qubic.exe"
Name: "{autoprograms}\Fox and Geese"; Filename: "{app}\foxgeese.exe"

[Registry]
Root: HKA; Subkey: "Software\Classes\.qubic"; ValueType: string; ValueData: "Qubic.Game"; Flags: uninsdeletevalue
Root: HKA; Subkey: "Software\Classes\Qubic.Game"; ValueType: string; ValueData: "Qubic game"; Flags: uninsdeletekey
Root: HKA; Subkey: "Software\Classes\Qubic.Game\DefaultIcon"; ValueType: string; ValueData: "{app}\qubic.exe,0"
Root: HKA; Subkey: "Software\Classes\Qubic.Game\shell\open\command"; ValueType: string; ValueData: """{app}\qubic.exe"" ""%1"""
Root: HKA; Subkey: "Software\Classes\.foxgeese"; ValueType: string; ValueData: "FoxGeese.Game"; Flags: uninsdeletevalue
Root: HKA; Subkey: "Software\Classes\FoxGeese.Game"; ValueType: string; ValueData: "Fox and Geese game"; Flags: uninsdeletekey
Root: HKA; Subkey: "Software\Classes\FoxGeese.Game\DefaultIcon"; ValueType: string; ValueData: "{app}\foxgeese.exe,0"
Root: HKA; Subkey: "Software\Classes\FoxGeese.Game\shell\open\command"; ValueType: string; ValueData: """{app}\foxgeese.exe"" ""%1"""

[Run]
Filename: "{app}\qubic.exe"; Description: "Play Qubic"; Flags: nowait postinstall skipifsilent
