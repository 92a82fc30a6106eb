/// The path of a file that is being read. It is a class so that each of millions of places holds one pointer.
final class FileName: Sendable {
    /// As the user gave it.
    let path: String

    init(_ path: String) {
        self.path = path
    }

    /// `path` as seen from `folder`.
    convenience init(_ path: String, in folder: String) {
        self.init(path.hasPrefix("/") || folder == "." ? path : folder + (folder.hasSuffix("/") ? "" : "/") + path)
    }

    var name: String { String(path[(slash.map(path.utf8.index(after:)) ?? path.startIndex)...]) }

    var folder: String { slash.map { $0 == path.startIndex ? "/" : String(path[..<$0]) } ?? "." }

    /// In lower case, without its dot.
    var fileExtension: String { name.contains(".") ? name.split(separator: ".").last?.lowercased() ?? "" : "" }

    private var slash: String.Index? { path.utf8.lastIndex(of: UInt8(ascii: "/")) }
}
