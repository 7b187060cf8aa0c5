package look

import (
	_ "embed" // for the font
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

//go:embed fonts/NotoSansCJK-subset.otf
var japaneseFontData []byte

// japaneseFont has no Latin letters, so Fyne takes those, bold ones too, from its own font.
var japaneseFont = fyne.NewStaticResource("NotoSansCJK-subset.otf", japaneseFontData)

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
	case theme.ColorNameFocus, theme.ColorNameSelection:
		return Fade(p.Accent, 0.3)
	case theme.ColorNameShadow:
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
	if style.Symbol {
		return theme.DefaultTheme().Font(style)
	}
	return japaneseFont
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
