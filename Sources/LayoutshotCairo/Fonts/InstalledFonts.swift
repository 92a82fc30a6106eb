import Foundation
import LayoutshotPixels

/// The Inter and Noto fonts on this machine, found by the names of their files, and opened only when asked for.
final class InstalledFonts: Sendable {
    /// Earlier folders win, so a user's own copy of a font never replaces the system's.
    static let usualFolders: [String] = [
        "/usr/share/fonts", "/usr/local/share/fonts", "/Library/Fonts", "~/.local/share/fonts", "~/.fonts",
        "~/Library/Fonts",
    ]

    private static let weightNames: [String] = [
        "thin", "extralight", "light", "regular", "medium", "semibold", "bold", "extrabold", "black",
    ]

    /// Paths by the file's name, in lower case, without its extension or a variable font's `[axes]`.
    private let paths: [String: String]
    private let opened: SharedCache<String, [Face]> = .init(budget: .max) { _ in 0 }

    init(folders: [String]) {
        var found: [String: String] = [:]
        for folder in folders {
            Self.search(folder.hasPrefix("~") ? NSHomeDirectory() + folder.dropFirst() : folder, depth: 4, into: &found)
        }
        paths = found
    }

    /// Every Noto Sans family, as `face(of:)` takes it, in a fixed order.
    var notoSansFamilies: [String] {
        paths.keys.filter { $0.hasPrefix("notosans") && $0.hasSuffix("-regular") && !$0.contains("cjk") }
            .map { String($0.dropLast("-regular".count)) }.sorted()
    }

    /// The face of `family` that is nearest to `weight`. `member` picks a family from a file that holds several.
    func face(of family: String, member: String? = nil, weight: Int, isItalic: Bool = false) -> Face? {
        let stem: String = family.lowercased().filter { $0 != " " }
        let nearest: [Int] = Self.weightNames.indices.sorted {
            (abs($0 * 100 + 100 - weight), $0) < (abs($1 * 100 + 100 - weight), $1)
        }
        let upright: [String] =
            nearest.map { "\(stem)-\(Self.weightNames[$0])" } + [stem, stem + "variable", stem + "-vf"]
        let italic: [String] = (isItalic ? upright : []).map {
            $0.hasPrefix(stem + "-") ? $0.replacing("regular", with: "") + "italic" : $0 + "-italic"
        }
        let names: [String] = italic + upright
        guard let path = names.lazy.compactMap({ self.paths[$0] }).first else { return nil }
        let faces: [Face] = opened.value(for: path) { Face.all(inFile: path) }
        let members: [Face] = faces.count > 1 ? faces.filter { $0.belongs(to: member ?? family) } : []
        return Face.best(of: members.isEmpty ? faces : members, weight: weight, isItalic: isItalic)
    }

    private static func search(_ folder: String, depth: Int, into found: inout [String: String]) {
        guard depth > 0, let names = try? FileManager.default.contentsOfDirectory(atPath: folder) else { return }
        for name in names.sorted() {
            let lowered: String = name.lowercased()
            if ![".ttf", ".otf", ".ttc", ".otc"].contains(where: lowered.hasSuffix) {
                search("\(folder)/\(name)", depth: depth - 1, into: &found)
            } else if lowered.hasPrefix("inter") || lowered.hasPrefix("noto") {
                let stem = String(decoding: lowered.utf8.dropLast(4).prefix { $0 != 0x5B }, as: UTF8.self)
                if found[stem] == nil { found[stem] = "\(folder)/\(name)" }
            }
        }
    }
}
