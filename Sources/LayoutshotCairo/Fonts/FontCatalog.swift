import Foundation
import LayoutshotPixels

/// The fonts in some folders, found by the family, weight and slant that each states, and opened only when asked for.
final class FontCatalog: Sendable {
    /// Earlier folders win, so a user's own copy of a font never replaces the system's.
    static var usualFolders: [String] {
        // `NSHomeDirectory` ignores the HOME that a container's job sets.
        let home: String = getenv("HOME").map { String(cString: $0) } ?? NSHomeDirectory()
        return packedFolders + ["/usr/share/fonts", "/usr/local/share/fonts", "/Library/Fonts"]
            + [".local/share/fonts", ".fonts", "Library/Fonts"].map { "\(home)/\($0)" }
    }

    /// Where a wheel puts the fonts that come with the command. There are wheels for Linux alone.
    private static var packedFolders: [String] {
        guard let command = try? FileManager.default.destinationOfSymbolicLink(atPath: "/proc/self/exe") else {
            return []
        }
        return ["/" + (command.split(separator: "/").dropLast(2) + ["share/layoutshot/fonts"]).joined(separator: "/")]
    }

    /// Every font file, with its name in lower case.
    let files: [(path: String, name: String)]
    private let described: SharedCache<String, [FontDescription]> = .init(budget: .max) { _ in 0 }
    private let families: SharedCache<String, [FontDescription]> = .init(budget: .max) { _ in 0 }
    private let opened: SharedCache<String, [Face]> = .init(budget: .max) { _ in 0 }

    init(folders: [String]) {
        files = folders.flatMap { Self.files(in: $0, depth: 4) }
    }

    /// Every Noto Sans family but those for Chinese, Japanese and Korean, in a fixed order.
    var notoSansFamilies: [String] {
        let keys = Set<String>(files.flatMap { descriptions(inFile: $0.path) }.map(\.family.key))
        return keys.filter { $0.hasPrefix("notosans") && !$0.contains("cjk") }.sorted()
    }

    /// The face of `family` that is nearest to `weight`.
    func face(of family: String, weight: Int, isItalic: Bool = false) -> Face? {
        guard let font = description(of: family, weight: weight, isItalic: isItalic) else { return nil }
        let faces: [Face] = opened.value(for: font.path) { Face.all(inFile: font.path) }
        let members: [Face] = faces.count > 1 ? faces.filter { $0.belongs(to: font.family.name) } : []
        return Face.best(of: members.isEmpty ? faces : members, weight: weight, isItalic: isItalic)
    }

    func description(of family: String, weight: Int, isItalic: Bool = false) -> FontDescription? {
        // A variable font has every weight, but gives way to a static one that is as good.
        func distance(_ font: FontDescription) -> (Int, Int, Int, Int, Int) {
            (
                font.isItalic == isItalic ? 0 : 1, font.oddness, font.isVariable ? 51 : abs(font.weight - weight),
                font.family.opticalSize, font.weight
            )
        }
        return members(of: family).min { distance($0) < distance($1) }
    }

    func descriptions(inFile path: String) -> [FontDescription] {
        described.value(for: path) { FontDescription.all(inFile: path) }
    }

    func files(namedLike family: String) -> [(path: String, name: String)] {
        let key: String = FontFamily(family).key
        return files.filter { $0.name.utf8.starts(with: key.utf8) }
    }

    /// A machine may have thousands of fonts, so the others are read only if no file named like the family is of it.
    private func members(of family: String) -> [FontDescription] {
        families.value(for: family) {
            let key: String = FontFamily(family).key
            func members(among files: [(path: String, name: String)]) -> [FontDescription] {
                files.flatMap { descriptions(inFile: $0.path) }.filter { $0.family.key == key }
            }
            let likely: [FontDescription] = members(among: files(namedLike: family))
            return likely.isEmpty ? members(among: files) : likely
        }
    }

    private static func files(in folder: String, depth: Int) -> [(path: String, name: String)] {
        guard depth > 0, let names = try? FileManager.default.contentsOfDirectory(atPath: folder) else { return [] }
        return names.filter { $0.utf8.first != UInt8(ascii: ".") }.sorted().flatMap { name in
            let lowered: String = name.lowercased()
            let isFont: Bool = [".ttf", ".otf", ".ttc", ".otc"].contains(where: lowered.hasSuffix)
            return isFont ? [("\(folder)/\(name)", lowered)] : files(in: "\(folder)/\(name)", depth: depth - 1)
        }
    }
}
