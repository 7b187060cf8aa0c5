package form

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/storage"
	"fyne.io/fyne/v2/theme"

	"sakiyomi/gui/internal/parts"
	"sakiyomi/gui/internal/tr"
	"sakiyomi/history/format"
)

// OpenFile asks for a file and passes its path on.
func (f *Forms) OpenFile(open func(path string)) {
	f.browse(tr.T("Open a file"), dialog.NewFileOpen(func(file fyne.URIReadCloser, err error) {
		if f.Error("Cannot open the file", err); file != nil {
			file.Close()
			f.folder = filepath.Dir(file.URI().Path())
			open(file.URI().Path())
		}
	}, f.Window))
}

// OpenFolder asks for a folder and passes its path on.
func (f *Forms) OpenFolder(open func(path string)) {
	f.browse(tr.T("Open a folder"), dialog.NewFolderOpen(func(folder fyne.ListableURI, err error) {
		if f.Error("Cannot open the folder", err); folder != nil {
			f.folder = folder.Path()
			open(folder.Path())
		}
	}, f.Window))
}

func (f *Forms) browse(title string, picker *dialog.FileDialog) {
	if start, err := storage.ListerForURI(storage.NewFileURI(f.lastFolder())); err == nil {
		picker.SetLocation(start)
	}
	picker.SetTitleText(title)
	picker.SetView(dialog.ListView)
	f.track(&sheet{Dialog: picker})
	picker.Show()
	picker.Resize(f.fit(fyne.NewSize(760, 560)))
}

func (f *Forms) lastFolder() string {
	if f.folder == "" {
		f.folder, _ = os.UserHomeDir() // without one, the user types a folder
	}
	return f.folder
}

// SaveFile asks where to write a file with one of some extensions. It is not
// Fyne's save dialog, which empties the chosen file before anything is written.
func (f *Forms) SaveFile(title, suggestion string, extensions []string, write func(path string) error) {
	folder, name := f.entry(f.lastFolder()), f.entry(suggestion)
	browse := parts.NewIconButton(theme.FolderOpenIcon(), func() { f.OpenFolder(folder.SetText) })
	extension := parts.NewSelect(extensions, "", nil)
	extension.PlaceHolder = extensions[0]
	extension.SetSelectedIndex(0)
	save := func(path string) error {
		err := write(path)
		if err == nil {
			f.folder = filepath.Dir(path)
			f.Control.Tell("%s", tr.Sentences(tr.T("Saved as %s.", filepath.Base(path)), format.Caveat(filepath.Ext(path))))
		}
		return err
	}
	var s *sheet
	var warnedOf string
	s = f.show(title, fyne.NewSize(580, 290), container.NewVBox(rows(
		parts.Label("Folder"), container.NewBorder(nil, nil, nil, browse, folder),
		parts.Label("Name"), container.NewBorder(nil, nil, nil, extension, name),
	)), &action{"Save", func() error {
		path := strings.TrimSpace(name.Text)
		if path == "" {
			return errors.New("the file needs a name")
		}
		if !slices.Contains(extensions, strings.ToLower(filepath.Ext(path))) {
			path += extension.Selected
		}
		if path = expandHome(path); !filepath.IsAbs(path) {
			path = filepath.Join(expandHome(strings.TrimSpace(folder.Text)), path)
		}
		if _, err := os.Stat(path); err == nil && path != warnedOf {
			warnedOf = path
			s.confirm.SetText(tr.T("Replace"))
			return fmt.Errorf("there is a file called %s already", filepath.Base(path))
		}
		return save(path)
	}})
	f.Window.Canvas().Focus(name)
	name.TypedShortcut(&fyne.ShortcutSelectAll{})
}

func expandHome(path string) string {
	if home, err := os.UserHomeDir(); err == nil && (path == "~" || strings.HasPrefix(path, "~/")) {
		return home + path[1:]
	}
	return path
}
