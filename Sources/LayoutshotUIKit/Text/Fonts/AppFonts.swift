import Foundation
import LayoutshotDisplay

/// The fonts in the app's bundle and in the scene's `fonts`.
enum AppFonts {
    /// Words in a font's name, each before any other that it contains.
    private static let weightWords: [(word: String, weight: Int)] = [
        ("ultralight", 100), ("extralight", 200), ("thin", 200), ("light", 300), ("medium", 500), ("semibold", 600),
        ("demi", 600), ("extrabold", 800), ("heavy", 800), ("black", 900), ("bold", 700),
    ]

    static var faces: [FontFace] {
        let host: Host = Host.current
        do {
            let paths: [String] = AppBundle.urls(withExtensions: ["ttf", "otf", "ttc"]).map(\.path)
            return try host.measurers?.faces(inFiles: paths) ?? []
        } catch {
            host.fail(error)
            return []
        }
    }

    static func face(named name: String) -> FontFace? {
        faces.first { $0.names.contains { $0.lowercased() == name.lowercased() } }
    }

    static func face(inFamily family: String, weight: Int, isItalic: Bool) -> FontFace? {
        func distance(_ face: FontFace) -> Int { (face.isItalic == isItalic ? 0 : 1000) + abs(face.weight - weight) }
        return faces.filter { $0.family.lowercased() == family.lowercased() }.min { distance($0) < distance($1) }
    }

    /// Makes the system font as like a missing font as its name allows.
    static func guessStyle(of font: inout TextBlock.Font, fromName name: String) {
        let words: String = name.lowercased().filter(\.isLetter)
        font.weight = weightWords.first { words.contains($0.word) }?.weight ?? 400
        font.isItalic = words.contains("italic") || words.contains("oblique")
        font.design = ["mono", "menlo", "courier"].contains { words.contains($0) } ? .monospaced : .system
    }
}
