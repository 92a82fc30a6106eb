import Foundation
import LayoutshotDisplay
import LayoutshotLayout

/// The files of one image, among which the traits choose.
struct ImageSet: Equatable {
    struct File: Equatable {
        let image: ImageName
        /// Pixels to a point.
        let scale: CGFloat
        var conditions: AssetConditions = .init()
        var slicing: ImageSlicing?
        var alignmentInsets: UIEdgeInsets = .zero

        var isVector: Bool { ["pdf", "svg"].contains(image.name.suffix(3).lowercased()) }
    }

    let name: String
    let files: [File]
    var renderingMode: UIImage.RenderingMode = .automatic

    /// Of the files that suit best, the one of the screen's scale, or else the next larger, or else the largest.
    func file(for traits: Traits) -> File? {
        let suited: [File] = AssetConditions.best(of: files, for: traits, by: \.conditions).sorted {
            $0.scale < $1.scale
        }
        return suited.first { $0.scale == traits.scale } ?? suited.first(where: \.isVector)
            ?? suited.first { $0.scale > traits.scale } ?? suited.last
    }
}

extension ImageSet {
    init(_ image: ImageName, scale: CGFloat) { self.init(name: image.name, files: [File(image: image, scale: scale)]) }

    /// A loose file and its `@2x` and `@3x` neighbours. Nil when none of them exists.
    init?(file: URL) {
        let stem: String = file.deletingPathExtension().path
        let ending: String = file.pathExtension.isEmpty ? "" : "." + file.pathExtension
        let files: [File] = ["", "@2x", "@3x"].map { stem + $0 }.compactMap { name in
            guard FileManager.default.fileExists(atPath: name + ending) else { return nil }
            return File(
                image: ImageName(name + ending), scale: name.hasSuffix("@3x") ? 3 : name.hasSuffix("@2x") ? 2 : 1)
        }
        guard !files.isEmpty else { return nil }
        self.init(name: file.lastPathComponent, files: files)
    }

    /// An `.imageset` folder.
    init(name: String, folder: URL, contents: AssetContents) {
        let files: [File] = (contents.images ?? []).compactMap { entry in
            guard let fileName = entry.filename, let conditions = AssetConditions(entry) else { return nil }
            let scale: CGFloat = entry.scale.flatMap { Double($0.dropLast()) }.map { CGFloat(max(1, $0)) } ?? 1
            let slicing: ImageSlicing? = entry.resizing.map {
                ImageSlicing(
                    caps: $0.capInsets?.points(at: scale) ?? .zero, mode: $0.center?.mode == "tile" ? .tile : .stretch)
            }
            return File(
                image: ImageName(folder.appendingPathComponent(fileName).path), scale: scale, conditions: conditions,
                slicing: slicing, alignmentInsets: entry.alignmentInsets?.points(at: 1) ?? .zero)
        }
        let modes: [String?: UIImage.RenderingMode] = ["template": .alwaysTemplate, "original": .alwaysOriginal]
        let byName: UIImage.RenderingMode = name.hasSuffix("Template") ? .alwaysTemplate : .automatic
        self.init(name: name, files: files, renderingMode: modes[contents.properties?.renderingIntent] ?? byName)
    }
}
