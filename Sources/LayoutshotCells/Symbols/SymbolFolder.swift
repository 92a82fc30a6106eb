import Foundation
import LayoutshotDisplay
import LayoutshotLayout

/// A scene's own symbols: the SVG files of one folder, each named by its file. They stand over Layoutshot's.
package struct SymbolFolder: Sendable {
    /// The folder as the scene names it.
    private let path: String
    /// The files' names, by their letters and digits, since a scene file forgives case and punctuation.
    private let files: [String: String]

    /// No symbols.
    package init() { self.init(path: "", fileNames: []) }

    package init(path: String, fileNames: [String]) {
        self.path = path
        // macOS leaves hidden twins of files on other systems' disks.
        let names: [String] = fileNames.filter { $0.lowercased().hasSuffix(".svg") && !$0.hasPrefix(".") }.sorted()
        let loose: [(String, String)] = names.map { (Self.key(for: $0.dropLast(4)), $0) }
        files = Dictionary(names.map { (String($0.dropLast(4)), $0) } + loose) { first, _ in first }
    }

    /// Every file, as the scene would name it.
    package var imageNames: [String] { Set(files.values).sorted().map { "\(path)/\($0)" } }

    /// Throws unless the name is in the folder or is one of Layoutshot's.
    package func check(_ name: String, span: SourceSpan?) throws {
        if file(for: name) == nil { _ = try drawing(named: name, span: span) }
    }

    func file(for name: String) -> ImageName? {
        files.isEmpty ? nil : (files[name] ?? files[Self.key(for: name[...])]).map { ImageName("\(path)/\($0)") }
    }

    func drawing(named name: String, span: SourceSpan?) throws -> Symbol {
        if let symbol = Symbol.named(name) { return symbol }
        let names: [String] = Set(files.values).sorted().map { String($0.dropLast(4)) } + Template.symbolNames
        throw LayoutshotError(
            .unknownSymbol, "there is no symbol '\(name)'",
            hint: Suggestion.nearest(to: name, among: names).map { "did you mean '\($0)'?" }
                ?? "choose one that the manual shows, or put an SVG file of that name in the scene's 'symbols' folder",
            span: span)
    }

    private static func key(for name: Substring) -> String { name.lowercased().filter { $0.isLetter || $0.isNumber } }
}

extension MeasurementCache {
    /// The scene's own symbol of that name, or else Layoutshot's.
    package func symbol(named name: String, span: SourceSpan?) throws -> Symbol {
        try ownSymbol(named: name, span: span) ?? symbols.drawing(named: name, span: span)
    }

    package func ownSymbol(named name: String, span: SourceSpan?) throws -> Symbol? {
        guard let file = symbols.file(for: name) else { return nil }
        var symbol = Symbol(width: Symbol.side * (try aspectRatio(of: file, span: span)))
        symbol.file = file
        return symbol
    }
}
