; Installs Marbles for one user. The games are in the data folder, which nothing here touches.

Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

!include MUI2.nsh
!include WinVer.nsh

!define TYPE "Marbles.Game"
!define CLASSES "Software\Classes"
!define LISTED "Software\Microsoft\Windows\CurrentVersion\Uninstall\Marbles"
!define EXE "$INSTDIR\marbles.exe"

Name "Marbles"
OutFile "${SETUP}"
BrandingText "Marbles ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Marbles"

!define MUI_ICON "${ART}/icon.ico"
!define MUI_UNICON "${ART}/icon.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${ART}/side.bmp"
!define MUI_WELCOMEFINISHPAGE_BITMAP_STRETCH AspectFitHeight
!define MUI_WELCOMEPAGE_TITLE "Marbles ${VERSION}"
!define MUI_WELCOMEPAGE_TEXT "$(Summary)$\r$\n$\r$\n$(Welcome)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_RUN "${EXE}"
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(GamesStay)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; The first is for a system in none of these languages.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE Spanish
!insertmacro MUI_LANGUAGE French

; These address the player formally, as NSIS's own texts on the same pages do.
!macro Text name english german spanish french
	LangString ${name} ${LANG_ENGLISH} "${english}"
	LangString ${name} ${LANG_GERMAN} "${german}"
	LangString ${name} ${LANG_SPANISH} "${spanish}"
	LangString ${name} ${LANG_FRENCH} "${french}"
!macroend
!insertmacro Text Summary \
	"Marble solitaire and Pegs && Marbles" \
	"Murmel-Solitär und Pegs && Marbles" \
	"Solitario de canicas y Pegs && Marbles" \
	"Solitaire à billes et Pegs && Marbles"
!insertmacro Text Welcome \
	"Marbles will be installed for you alone, and added to the Start menu. If you have played before, your games and settings are kept." \
	"Marbles wird nur für Sie installiert und ins Startmenü aufgenommen. Wenn Sie schon gespielt haben, bleiben Ihre Partien und Einstellungen erhalten." \
	"Marbles se instalará solo para usted y se añadirá al menú Inicio. Si ya ha jugado, sus partidas y ajustes se conservan." \
	"Marbles sera installé pour vous uniquement, et ajouté au menu Démarrer. Si vous avez déjà joué, vos parties et vos réglages sont conservés."
!insertmacro Text GamesStay \
	"Marbles will be removed. Your games and settings stay, and will be there if you install it again." \
	"Marbles wird entfernt. Ihre Partien und Einstellungen bleiben und sind nach einer neuen Installation wieder da." \
	"Se quitará Marbles. Sus partidas y ajustes se quedan, y seguirán ahí si vuelve a instalarlo." \
	"Marbles va être supprimé. Vos parties et vos réglages restent, et seront là si vous le réinstallez."
!insertmacro Text StillOpen \
	"Marbles is open. Close it, and try again." \
	"Marbles ist geöffnet. Schließen Sie es und versuchen Sie es noch einmal." \
	"Marbles está abierto. Ciérrelo y vuelva a intentarlo." \
	"Marbles est ouvert. Fermez-le, puis réessayez."
!insertmacro Text TooOld \
	"Marbles needs Windows 10 or later." \
	"Marbles braucht Windows 10 oder neuer." \
	"Marbles necesita Windows 10 o posterior." \
	"Marbles nécessite Windows 10 ou plus récent."
!insertmacro Text SavedGame \
	"Saved game of Marbles" \
	"Gespeicherte Marbles-Partie" \
	"Partida guardada de Marbles" \
	"Partie enregistrée de Marbles"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Marbles"
VIAddVersionKey /LANG=0 FileDescription "Marbles Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright ""

; A program that is running can be neither replaced nor removed, so nothing is changed until it has been closed.
!macro AwaitClosing
	${DoWhile} ${FileExists} "${EXE}"
		ClearErrors
		FileOpen $0 "${EXE}" a
		${IfNot} ${Errors}
			FileClose $0
			${Break}
		${EndIf}
		${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDCANCEL`
			Abort
		${EndIf}
	${Loop}
!macroend

!macro TellExplorer
	System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)' ; SHCNE_ASSOCCHANGED
!macroend

Function .onInit
	${IfNot} ${AtLeastWin10}
		MessageBox MB_ICONSTOP "$(TooOld)" /SD IDOK
		Abort
	${EndIf}
	; A second copy would share the first one's entries, and lose them when that was removed.
	ReadRegStr $0 HKCU "${LISTED}" InstallLocation
	${If} $0 != ""
	${AndIf} ${FileExists} "$0\marbles.exe"
		StrCpy $INSTDIR $0
	${EndIf}
FunctionEnd

Section
	!insertmacro AwaitClosing
	AllowSkipFiles off
	SetOutPath "$INSTDIR"
	File /oname=marbles.exe "${PROGRAM}"
	WriteUninstaller "$INSTDIR\uninstall.exe"
	CreateShortcut /NoWorkingDir "$SMPROGRAMS\Marbles.lnk" "${EXE}"

	WriteRegStr HKCU "${CLASSES}\.marbles" "" "${TYPE}"
	WriteRegStr HKCU "${CLASSES}\${TYPE}" "" "$(SavedGame)"
	WriteRegStr HKCU "${CLASSES}\${TYPE}\DefaultIcon" "" "${EXE},0"
	WriteRegStr HKCU "${CLASSES}\${TYPE}\shell\open\command" "" '"${EXE}" open --no-terminal "%1"'
	!insertmacro TellExplorer

	WriteRegStr HKCU "${LISTED}" DisplayName "Marbles"
	WriteRegStr HKCU "${LISTED}" DisplayVersion "${VERSION}"
	WriteRegStr HKCU "${LISTED}" DisplayIcon "${EXE},0"
	WriteRegStr HKCU "${LISTED}" InstallLocation "$INSTDIR"
	WriteRegStr HKCU "${LISTED}" UninstallString '"$INSTDIR\uninstall.exe"'
	WriteRegStr HKCU "${LISTED}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
	WriteRegDWORD HKCU "${LISTED}" NoModify 1
	WriteRegDWORD HKCU "${LISTED}" NoRepair 1
	SectionGetSize 0 $0
	WriteRegDWORD HKCU "${LISTED}" EstimatedSize $0
SectionEnd

Section Uninstall
	!insertmacro AwaitClosing
	Delete "$SMPROGRAMS\Marbles.lnk"
	Delete "${EXE}"
	Delete "$INSTDIR\uninstall.exe"
	RMDir "$INSTDIR" ; only if the player has put nothing there

	ReadRegStr $0 HKCU "${CLASSES}\.marbles" ""
	${If} $0 == "${TYPE}"
		DeleteRegKey HKCU "${CLASSES}\.marbles"
	${EndIf}
	DeleteRegKey HKCU "${CLASSES}\${TYPE}"
	!insertmacro TellExplorer
	DeleteRegKey HKCU "${LISTED}"
SectionEnd
