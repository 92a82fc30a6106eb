import Foundation
import LayoutshotLayout

/// The files in the app's bundle that stand for what it would download.
enum RemoteFixtures {
    static let folder: String = "Remote"

    /// The fixture for a URL; nil if there is none. A file's URL stands for itself.
    static func file(for url: URL) -> URL? {
        guard !url.isFileURL else { return url }
        let path: String = path(of: url)
        let name: String = String(path.split(separator: "/").last ?? "")
        let query: [String] = url.query.map { ["\(path)?\($0.replacing("/", with: "%2F"))"] } ?? []
        return (query + [path, "\(folder)/\(name)", name]).lazy.compactMap(AppBundle.url(named:)).first {
            (try? $0.resourceValues(forKeys: [.isRegularFileKey]))?.isRegularFile == true
        }
    }

    /// Without any user, password or query, which may hold a token.
    static func reason(forMissing url: URL) -> String {
        "there is no fixture for \(url.host ?? "")\(url.path), and nothing is downloaded"
    }

    static func hint(forMissing url: URL) -> String { "save a file as Resources/\(path(of: url))" }

    /// `Remote/HOST/PATH`, which never leads out of that folder.
    private static func path(of url: URL) -> String {
        let parts: [Substring] = "\(url.host ?? "")/\(url.path)".split(separator: "/").filter {
            $0 != ".." && $0 != "."
        }
        return ([folder] + parts.map(String.init)).joined(separator: "/")
    }
}

extension UIImage {
    /// The local fixture for a remote image, for the stand-in of an image loader. UIKit has no such initializer.
    ///
    /// The file is `Resources/Remote/HOST/PATH`, or else the URL's last component in `Resources/Remote` or `Resources`.
    /// Without one the image is a marked placeholder, which warns when it is used.
    public convenience init(remote url: URL) {
        let set: ImageSet? = RemoteFixtures.file(for: url).flatMap(ImageSet.init(file:))
        let missing: ImageRecipe.Source = .missing(
            reason: RemoteFixtures.reason(forMissing: url), hint: RemoteFixtures.hint(forMissing: url))
        self.init(ImageRecipe(source: set.map(ImageRecipe.Source.files) ?? missing))
    }
}

/// Not for apps to call. What the URL in `Data(contentsOf:)` and its like goes through. Reading fails without a fixture.
public func _localFile(_ url: URL) -> URL {
    if let file = RemoteFixtures.file(for: url) { return file }
    Host.current.warn(
        .missingAsset, "\(RemoteFixtures.reason(forMissing: url)), so reading it fails",
        hint: RemoteFixtures.hint(forMissing: url))
    return URL(fileURLWithPath: "/dev/null/no-fixture")
}

/// Not for apps to call. Leaves alone the argument of another `init(contentsOf:)`.
@_disfavoredOverload
public func _localFile<Value>(_ value: Value) -> Value { value }
