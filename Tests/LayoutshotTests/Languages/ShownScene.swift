import Foundation
import Layoutshot
import LayoutshotDisplay
import TestSupport

@testable import LayoutshotScene

/// The words that a scene shows at rest, and what it warns of.
struct ShownScene {
    static let list = "layout: {section: {list: {appearance: plain}}}\n"

    let texts: [String]
    let chrome: Chrome?
    let warnings: [Diagnostic]
    let screen: Screen

    /// Reads `yaml` as a list, in a folder with `files`.
    static func scene(_ yaml: String, files: [String: String] = [:]) throws -> Scene {
        let folder = try ScratchFolder()
        for (name, text) in files { try folder.write(text, to: name) }
        return try withExtendedLifetime(folder) { try Scene(contentsOf: folder.write(list + yaml, to: "scene.yaml")) }
    }

    init(_ scene: Scene, in locale: String = "en") throws {
        let laidOut = try SceneResources(for: scene).layOut(scene.with { $0.locale = locale }, log: scene.makeLog())
        screen = try laidOut.screen(at: ScrollPosition())
        texts = try screen.elements.map(\.attributes).sorted { $0.frame.minY < $1.frame.minY }
            .flatMap { try laidOut.look(of: $0).texts.map(\.string) }
        chrome = laidOut.chrome
        warnings = laidOut.log.warnings
    }

    var messages: [String] { warnings.map(\.message) }
}
