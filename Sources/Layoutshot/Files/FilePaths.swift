import Foundation

/// Arithmetic on paths, which stay as the user typed them so that messages can repeat them.
package enum FilePaths {
    /// Equal for paths that a disk which ignores case takes for one.
    package static func caseless(_ path: String) -> String { path.uppercased().lowercased() }

    /// The folder that holds `path`; "." when it names none.
    package static func folder(of path: String) -> String {
        guard let slash = path.utf8.lastIndex(of: UInt8(ascii: "/")) else { return "." }
        return slash == path.startIndex ? "/" : String(decoding: path.utf8[..<slash], as: UTF8.self)
    }

    /// What follows the last slash.
    package static func name(of path: String) -> String {
        guard let slash = path.utf8.lastIndex(of: UInt8(ascii: "/")) else { return path }
        return String(decoding: path.utf8[slash...].dropFirst(), as: UTF8.self)
    }

    /// The name without its extension.
    package static func stem(of path: String) -> String {
        let name: String = name(of: path)
        guard let dot = name.lastIndex(of: "."), dot != name.startIndex else { return name }
        return String(name[..<dot])
    }

    /// The extension in lower case, without its dot; empty when there is none.
    package static func fileExtension(of path: String) -> String {
        String(name(of: path).dropFirst(stem(of: path).count + 1)).lowercased()
    }

    /// `path` as seen from `folder`.
    package static func join(_ folder: String, _ path: String) -> String {
        if path.utf8.first == UInt8(ascii: "/") || folder == "." { return path }
        return folder.utf8.last == UInt8(ascii: "/") ? folder + path : folder + "/" + path
    }

    /// `text` as one harmless part of a file name: it cannot hold a separator, be hidden, or name a parent folder.
    package static func safeName(_ text: String) -> String {
        var name = String.UnicodeScalarView()
        var byteCount: Int = 0
        for scalar in text.unicodeScalars {
            // File systems allow 255 bytes, and a name is made of several parts.
            byteCount += UTF8.width(scalar)
            if byteCount > 120 { break }
            let isReserved: Bool = "/\\:*?\"<>|".unicodeScalars.contains(scalar) || (scalar == "." && name.isEmpty)
            name.append(isReserved || scalar.properties.generalCategory == .control ? "-" : scalar)
        }
        return name.isEmpty ? "-" : String(name)
    }

    /// `folder` and every folder above it, nearest first, with every link followed.
    package static func ancestors(of folder: String) -> [String] {
        Array(sequence(first: resolve(folder)) { $0 == "/" ? nil : Self.folder(of: $0) })
    }

    /// The absolute path with every link followed, also when its last parts do not exist yet.
    package static func resolve(_ path: String) -> String {
        var remainingLinks: Int = 40
        return resolve(path, remainingLinks: &remainingLinks)
    }

    private static func resolve(_ path: String, remainingLinks: inout Int) -> String {
        var missing: [String] = []
        var existing: String = path
        while realPath(existing) == nil, existing != folder(of: existing) {
            if remainingLinks > 0, let target = try? FileManager.default.destinationOfSymbolicLink(atPath: existing) {
                remainingLinks -= 1
                existing = join(folder(of: existing), target)
            } else {
                missing.append(name(of: existing))
                existing = folder(of: existing)
            }
        }
        var resolved: String = realPath(existing) ?? existing
        for part in missing.reversed() where !part.isEmpty && part != "." {
            resolved = part == ".." ? folder(of: resolved) : join(resolved, part)
        }
        // "missing/../link" only leads to the link once the missing part is gone.
        guard missing.contains(".."), remainingLinks > 0 else { return resolved }
        remainingLinks -= 1
        return resolve(resolved, remainingLinks: &remainingLinks)
    }

    private static func realPath(_ path: String) -> String? {
        guard let resolved = realpath(path, nil) else { return nil }
        defer { free(resolved) }
        return String(cString: resolved)
    }
}
