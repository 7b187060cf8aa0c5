package look

import (
	_ "embed" // for the fonts
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

var (
	//go:embed fonts/NotoSansCJK-subset.otf
	regularData []byte
	//go:embed fonts/NotoSansCJK-Bold-subset.otf
	boldData []byte
)

// The Japanese fonts have no Latin letters, so Fyne takes those from its own.
var (
	regularFont = fyne.NewStaticResource("NotoSansCJK-subset.otf", regularData)
	boldFont    = fyne.NewStaticResource("NotoSansCJK-Bold-subset.otf", boldData)
)

// Theme is the app's Fyne theme: "light", "dark", or anything else to follow the system.
type Theme string

// Current returns the palette that the app shows now.
func Current() *Palette {
	settings := fyne.CurrentApp().Settings()
	chosen, _ := settings.Theme().(Theme)
	return chosen.palette(settings.ThemeVariant())
}

func (t Theme) palette(system fyne.ThemeVariant) *Palette {
	if t == "light" || t != "dark" && system == theme.VariantLight {
		return &Light
	}
	return &dark
}

// Color implements [fyne.Theme].
func (t Theme) Color(name fyne.ThemeColorName, system fyne.ThemeVariant) color.Color {
	p := t.palette(system)
	switch name {
	case theme.ColorNameBackground:
		return p.Background
	case theme.ColorNameOverlayBackground, theme.ColorNameMenuBackground, theme.ColorNameHeaderBackground:
		return p.Panel
	case theme.ColorNameButton, theme.ColorNameInputBackground, theme.ColorNameSeparator:
		return p.Raised
	case theme.ColorNameDisabledButton:
		return Mix(p.Background, p.Raised, 0.4)
	case theme.ColorNameInputBorder:
		return Mix(p.Border, p.Muted, 0.55)
	case theme.ColorNameForeground:
		return p.Text
	case theme.ColorNamePlaceHolder:
		return p.Muted
	case theme.ColorNameDisabled:
		return Mix(p.Muted, p.Panel, 0.1)
	case theme.ColorNamePrimary, theme.ColorNameHyperlink:
		return p.Accent
	case theme.ColorNameForegroundOnPrimary, theme.ColorNameForegroundOnError:
		return p.OnAccent
	case theme.ColorNameFocus:
		return Fade(Mix(p.Accent, p.Text, 0.6), 0.35) // which shows on a primary button too
	case theme.ColorNameSelection:
		return Fade(p.Accent, 0.3)
	case theme.ColorNameShadow:
		if p == &dark {
			return Fade(RGB(0), 0.6) // or a dialog would merge with the cards behind it
		}
		return Fade(RGB(0), 0.25)
	case theme.ColorNameError:
		return p.Danger
	case theme.ColorNameWarning:
		return p.Loss
	}
	if p == &Light {
		return theme.DefaultTheme().Color(name, theme.VariantLight)
	}
	return theme.DefaultTheme().Color(name, theme.VariantDark)
}

// Font implements [fyne.Theme].
func (Theme) Font(style fyne.TextStyle) fyne.Resource {
	switch {
	case style.Symbol:
		return theme.DefaultTheme().Font(style)
	case style.Bold:
		return boldFont
	}
	return regularFont
}

// Icon implements [fyne.Theme].
func (Theme) Icon(name fyne.ThemeIconName) fyne.Resource { return theme.DefaultTheme().Icon(name) }

// Size implements [fyne.Theme].
func (Theme) Size(name fyne.ThemeSizeName) float32 {
	switch name {
	case theme.SizeNameInputRadius, theme.SizeNameButtonRadius:
		return 8
	case theme.SizeNameCaptionText:
		return 12
	case theme.SizeNameModalBlurRadius:
		return 0 // blurring the window behind a dialog takes too long without a graphics card
	}
	return theme.DefaultTheme().Size(name)
}
