import Foundation

/// The `Contents.json` of a folder in an asset catalog.
struct AssetContents: Decodable {
    struct Properties: Decodable {
        enum CodingKeys: String, CodingKey {
            case providesNamespace = "provides-namespace"
            case renderingIntent = "template-rendering-intent"
        }

        let providesNamespace: Bool?
        let renderingIntent: String?
    }

    /// One slot of an image set or a colour set.
    struct Entry: Decodable {
        enum CodingKeys: String, CodingKey {
            case filename, scale, idiom, subtype, locale, appearances, resizing, color
            case widthClass = "width-class"
            case heightClass = "height-class"
            case direction = "language-direction"
            case alignmentInsets = "alignment-insets"
        }

        let filename: String?
        let scale: String?
        let idiom: String?
        let subtype: String?
        let locale: String?
        let appearances: [[String: String]]?
        let widthClass: String?
        let heightClass: String?
        let direction: String?
        let resizing: Resizing?
        let alignmentInsets: Edges?
        let color: AssetColor?
    }

    struct Resizing: Decodable {
        struct Center: Decodable {
            let mode: String?
        }

        enum CodingKeys: String, CodingKey {
            case center
            case capInsets = "cap-insets"
        }

        let center: Center?
        /// In pixels.
        let capInsets: Edges?
    }

    struct Edges: Decodable {
        let top: Double?
        let left: Double?
        let bottom: Double?
        let right: Double?

        func points(at scale: CGFloat) -> UIEdgeInsets {
            let edges: [CGFloat] = [top, left, bottom, right].map { CGFloat($0 ?? 0) / scale }
            return UIEdgeInsets(top: edges[0], left: edges[1], bottom: edges[2], right: edges[3])
        }
    }

    /// Why a `Contents.json` cannot be used.
    struct Failure: Error {
        let reason: String
    }

    private static let byteLimit: Int = 1 << 20

    let properties: Properties?
    let images: [Entry]?
    let colors: [Entry]?

    static func read(in folder: URL) throws(Failure) -> AssetContents {
        let file: URL = folder.appendingPathComponent("Contents.json").resolvingSymlinksInPath()
        let facts: URLResourceValues? = try? file.resourceValues(forKeys: [.isRegularFileKey, .fileSizeKey])
        guard facts?.isRegularFile == true, facts?.fileSize ?? 0 <= byteLimit, let data = try? Data(contentsOf: file)
        else { throw Failure(reason: "'\(file.path)' is missing, unreadable or above the limit of 1 MiB") }
        do {
            return try JSONDecoder().decode(Self.self, from: data)
        } catch {
            throw Failure(reason: "'\(file.path)' is not JSON as Xcode writes it")
        }
    }
}
