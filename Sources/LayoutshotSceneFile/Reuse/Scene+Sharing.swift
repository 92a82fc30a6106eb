import LayoutshotLayout
import LayoutshotScene

/// `include` and `strings` for a scene that is written in Swift. Paths start from the scene's folder.
extension Scene {
    /// Adds what a file shares. What the scene has already is kept.
    package func including(fileAt path: String) throws -> Scene {
        try reading { scene, reading in
            var includes = Includes(in: reading)
            includes.add(FileName(path), namedAt: nil, chain: [])
            includes.apply(to: &scene)
            scene.templates.merge(templates) { $1 }
            scene.includedTemplates.subtract(Set(templates.keys).subtracting(includedTemplates))
            scene.colors.merge(colors) { $1 }
            scene.strings.merge(strings)
            scene.tintColor = tintColor ?? scene.tintColor
            scene.addExtraFonts(extraFonts)
            if !fonts.isEmpty { scene.fonts = fonts }
            if symbolFolder != nil {
                scene.symbolFolder = symbolFolder
                scene.symbolFolderSpan = symbolFolderSpan
            }
        }
    }

    mutating func addExtraFonts(_ paths: [String]) {
        extraFonts = paths + extraFonts.filter { !paths.contains($0) }
    }

    package func addingStrings(fromFileAt path: String, language: String?) throws -> Scene {
        try reading { scene, reading in
            let file = StringsFile(FileName(path, in: reading.folder), language: language, span: nil)
            scene.strings.merge(try file.read(in: reading))
        }
    }

    private func reading(_ work: (inout Scene, Reading) throws -> Void) throws -> Scene {
        let reading = Reading(data: DataFiles(folder: folder ?? "."))
        reading.colorNames = Set(colors.keys)
        var scene: Scene = self
        reading.attempt { try work(&scene, reading) }
        guard reading.log.errorCount == 0 else {
            throw LayoutshotError(reading.log.diagnostics, cause: reading.log.cause)
        }
        scene.readingWarnings += reading.log.diagnostics
        scene.filesRead += reading.data.paths
        return scene
    }
}
