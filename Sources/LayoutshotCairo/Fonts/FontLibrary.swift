import Foundation
import LayoutshotDisplay
import LayoutshotPixels
import Synchronization

/// The fonts of a scene: its own files, then Inter, then Noto. It measures text, on any thread.
///
/// The fonts for a block of text follow from that block alone, never from what was measured or drawn before.
package final class FontLibrary: TextMeasurer, Sendable {
    package static let defaultFamily: String = FontFamily.inter.name

    /// The faces of the scene's own files, by family, in the order given.
    let ownFamilies: [[Face]]
    /// The first of them that may be the default, and has letters to be it with.
    let ownDefault: [Face]
    /// The project's copies, which stand over the installed fonts.
    let pinned: FontCatalog?
    let installed: FontCatalog
    let familiesInUse: Mutex<Set<String>> = .init([])
    let digests: SharedCache<Exact, String> = .init(budget: .max) { _ in 0 }
    private let opened: SharedCache<Exact, [Face]> = .init(budget: .max) { _ in 0 }
    private let idleTypesetters: Mutex<[Typesetter]>
    private let files: [String]

    /// - Parameters:
    ///   - files: The paths of TrueType or OpenType fonts to use before the default ones.
    ///   - namedOnly: Those of `files` that never become the default.
    ///   - pinnedFolder: Holds a project's copies of Inter and Noto.
    ///   - folders: Where Inter and Noto are installed; nil for the usual places.
    package init(files: [String] = [], namedOnly: [String] = [], pinnedFolder: String? = nil, folders: [String]? = nil)
        throws
    {
        Libraries.isolate()
        var families: [[Face]] = []
        for face in try files.flatMap(Self.open) {
            let place: Int? = families.firstIndex { $0[0].families.first == face.families.first }
            if let place { families[place].append(face) } else { families.append([face]) }
        }
        self.files = files
        ownFamilies = families
        ownDefault = families.first { $0.contains { $0.hasLatinLetters && !namedOnly.contains($0.path) } } ?? []
        let preloaded: FontLibrary? = folders == nil ? FontPreload.take() : nil
        installed = preloaded?.installed ?? FontCatalog(folders: folders ?? FontCatalog.usualFolders)
        idleTypesetters = Mutex(preloaded?.idleTypesetters.withLock { $0 } ?? [])
        pinned = try pinnedFolder.map { folder in
            let catalog = FontCatalog(folders: [folder])
            // To pass over a damaged copy would draw with the machine's font. Opening it says what is wrong.
            for file in catalog.files where catalog.descriptions(inFile: file.path).isEmpty {
                _ = try Self.open(file.path)
            }
            return catalog
        }
    }

    package func measure(_ text: TextBlock, width: CGFloat) throws -> TextMetrics {
        try typeset(text, width: width) { $0.metrics }
    }

    package func faces(inFiles paths: [String]) throws -> [FontFace] {
        try (paths + files).flatMap { path in
            try faces(inFile: path).enumerated().map { index, face in
                FontFace(
                    location: FontFace.Location(path: path, index: index), family: face.families.first ?? "",
                    names: face.names, weight: face.weight, isItalic: face.isItalic,
                    proportions: withTypesetter { $0.shaper(for: [face]).proportions(of: face) })
            }
        }
    }

    func faces(inFile path: String) throws -> [Face] {
        try opened.value(for: Exact(path)) { try Self.open(path) }
    }

    /// Lays out `text`. The result is valid only inside `body`, which holds the ``GlyphLock``.
    func typeset<Value>(_ text: TextBlock, width: CGFloat, body: (TypesetText) throws -> Value) throws -> Value {
        try text.checkLimits()
        let chains: [FontChain] = try FontChain.all(for: text, in: self)
        var faces: [Face] = []
        for face in chains.flatMap(\.faces) where !faces.contains(face) { faces.append(face) }
        return try withTypesetter { typesetter in
            let shaper: Shaper = typesetter.shaper(
                for: faces, language: text.language, isRightToLeft: text.isRightToLeft)
            let result = TypesetText(text, width: width, chains: chains, shaper: shaper)
            return try withExtendedLifetime(result) { try body(result) }
        }
    }

    /// A font map crashes when two threads use it, so each typesetter is lent to one at a time.
    private func withTypesetter<Value>(_ body: (Typesetter) throws -> Value) rethrows -> Value {
        let typesetter: Typesetter = idleTypesetters.withLock { $0.popLast() } ?? Typesetter()
        defer { idleTypesetters.withLock { $0.append(typesetter) } }
        return try GlyphLock.holding { try body(typesetter) }
    }

    private static func open(_ path: String) throws -> [Face] {
        let real: String = URL(fileURLWithPath: path).resolvingSymlinksInPath().path
        guard (try? FileManager.default.attributesOfItem(atPath: real))?[.type] as? FileAttributeType == .typeRegular,
            let bytes = try? Data(contentsOf: URL(fileURLWithPath: real), options: .alwaysMapped)
        else { throw DrawingError("cannot read the font file '\(path)'") }
        let isOpenType: Bool = ["\0\u{1}\0\0", "OTTO", "ttcf", "true"].contains { bytes.starts(with: $0.utf8) }
        let faces: [Face] = isOpenType ? Face.all(inFile: path) : []
        guard faces.isEmpty else { return faces }
        let isPointer: Bool = bytes.starts(with: "version https://git-lfs".utf8)
        throw DrawingError(
            "'\(path)' is not a TrueType or OpenType font",
            hint: isPointer ? "it is a Git LFS pointer: run `git lfs pull`" : "use a sound .ttf, .otf or .ttc file")
    }
}
