/// The versions of the tool, libraries and fonts that made a reference.
package struct Origin: Hashable, Sendable {
    package enum Source: Hashable, Sendable {
        /// A scene file, by its path from the folder of all references.
        case scene(String)
        /// An assertion in the Swift file of this name.
        case swift(String)
    }

    /// A font or a library that decides pixels.
    package struct Dependency: Hashable, Sendable {
        package enum Kind: String, CaseIterable, Sendable {
            case tool, library, font
            /// A font file that the scene names, and so the same on every machine.
            case sceneFont = "scene-font"
        }

        package var kind: Kind
        package var name: String
        /// For a font, the start of its SHA-256.
        package var version: String

        package init(_ kind: Kind, name: String, version: String) {
            self.kind = kind
            self.name = name
            self.version = version
        }

        fileprivate static let drawingName: String = "drawing"
        fileprivate static let contentsName: String = "contents"

        /// Which of Layoutshot's corrections to its own results the reference has.
        package static func drawing(revision: Int) -> Dependency {
            Dependency(.tool, name: drawingName, version: String(revision))
        }

        /// What the elements show, for other machines to check. Every release reads a `tool` line of any name.
        package static func contents(_ checksums: String) -> Dependency {
            Dependency(.tool, name: contentsName, version: checksums)
        }

        fileprivate var isDrawing: Bool { kind == .tool && name == Self.drawingName }
        fileprivate var isContents: Bool { kind == .tool && name == Self.contentsName }
    }

    package var source: Source?
    package var dependencies: [Dependency]
    /// For this machine, the names of all its font files in lower case. It is never stored.
    package var fontFilesAtHand: Set<String>?

    package init(source: Source? = nil, dependencies: [Dependency] = []) {
        self.source = source
        self.dependencies = dependencies
    }

    /// The first release recorded none.
    package var drawingRevision: Int { dependencies.first(where: \.isDrawing).flatMap { Int($0.version) } ?? 1 }

    /// The checksums of what the elements show; nil when none were recorded.
    package var contents: String? { dependencies.first(where: \.isContents)?.version }

    /// Says that a difference may be Layoutshot's own, and what to do; nil when both have one drawing revision.
    package func explanation(ofRevision here: Int) -> String? {
        guard drawingRevision != here else { return nil }
        let revisions: String = "(drawing revision \(drawingRevision); this is \(here))"
        guard drawingRevision < here else {
            return "a later Layoutshot recorded this reference \(revisions), so it is not replaced: update Layoutshot"
        }
        return "Layoutshot's own results were corrected since this reference was recorded \(revisions), which may be "
            + "all that differs: review the pictures in the report, then run 'layoutshot accept'"
    }

    /// Whether a library or an installed font has another version `here`, or is not there. Using other fonts that both
    /// machines have is a change of the scene, and so is no excuse; nor is another release of Layoutshot.
    package func isForeign(to here: Origin) -> Bool {
        changes(to: here).contains { $0.old.kind == .library } || lacksFonts(here)
    }

    /// Names what has another version `here`, and any fonts that only one of the two used; nil when there are none.
    package func explanation(of here: Origin) -> String? {
        let versions: [String] = changes(to: here).filter { !$0.old.isDrawing && !$0.old.isContents }.map { old, new in
            "\(old.kind == .font || old.kind == .sceneFont ? "the font " : "")\(old.name) was \(old.version) and is \(new.version)"
        }
        var parts: [String] = []
        if !versions.isEmpty { parts.append("fonts or libraries differ too: " + versions.joined(separator: "; ")) }
        // Another weight or family in the scene does this too, so it says nothing about the machine.
        let lost: [String] = fonts(missingFrom: here)
        let gained: [String] = here.fonts(missingFrom: self)
        let absent: [String] = fonts(absentFrom: here)
        let unused: [String] = lost.filter { !absent.contains($0) }
        if !absent.isEmpty { parts.append("this machine does not have \(absent.joined(separator: ", "))") }
        if !unused.isEmpty { parts.append("no text is set in \(unused.joined(separator: ", ")) any more") }
        if !gained.isEmpty { parts.append("some text is now set in \(gained.joined(separator: ", "))") }
        if lacksFonts(here) {
            parts.append("run 'layoutshot pin' where the reference was recorded, so that every machine has its fonts")
        }
        return parts.isEmpty ? nil : parts.joined(separator: "; ")
    }

    private func changes(to here: Origin) -> [(old: Dependency, new: Dependency)] {
        dependencies.filter { !here.dependencies.contains($0) }.compactMap { old in
            here.dependencies.first { $0.kind == old.kind && $0.name == old.name }.map { (old, $0) }
        }
    }

    private func lacksFonts(_ here: Origin) -> Bool {
        changes(to: here).contains { $0.old.kind == .font } || !fonts(absentFrom: here).isEmpty
    }

    /// The same font may be in a file of another name.
    private func fonts(missingFrom other: Origin) -> [String] {
        dependencies.filter { font in
            (font.kind == .font || font.kind == .sceneFont)
                && !other.dependencies.contains {
                    $0.name == font.name || ($0.kind == font.kind && $0.version == font.version)
                }
        }.map(\.name)
    }

    /// The installed fonts that this used, and that `here` could not have.
    private func fonts(absentFrom here: Origin) -> [String] {
        fonts(missingFrom: here).filter { name in
            here.fontFilesAtHand?.contains(name.lowercased()) == false
                && dependencies.contains { $0.kind == .font && $0.name == name }
        }
    }
}
