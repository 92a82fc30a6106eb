import Foundation
import LayoutshotCairo
import LayoutshotDisplay

extension Scene {
    /// Explains the scene's layout mistakes, over its whole scroll range.
    ///
    /// With the built-in layouts the cost follows the sections and the distinct records, not the number of items.
    ///
    /// - Parameters:
    ///   - variants: The devices and settings to check it in. A mistake that several show is still one finding.
    ///   - widths: Points, from 1 to 10,000. Each is tried at 2x and 3x, in place of the device's width and scale.
    /// - Throws: `LayoutshotError` if the scene cannot be laid out for any reason but a lack of room, or if a silence
    ///   names no section.
    public func lint(variants: Variants = Variants(), widths: ClosedRange<Int>? = nil) throws -> LintReport {
        try reportingErrors {
            let named: [(name: String, scene: Scene)] = try variants.apply(to: self).map { scene in
                (variants.varyingAxes.map { $0.value(in: scene) }.joined(separator: " "), scene)
            }
            var report: LintReport = try SceneResources(for: self).linter.lint(self, variants: named, widths: widths)
            report.name = name
            return report
        }
    }
}

extension LintReport {
    /// What `layoutshot lint --format github` prints: a workflow command for each finding and note.
    public var github: String { diagnostics.map { $0.gitHubAnnotation + "\n" }.joined() }

    /// Draws each finding on the screen that shows it, all on one sheet.
    ///
    /// - Parameter path: Ends in `.png`, `.pdf` or `.svg`. Missing folders are created.
    /// - Throws: `LayoutshotError`. A file that the scene reads is never replaced.
    public func render(to path: String) throws {
        try LayoutshotError.wrapping {
            let format = try PictureKind(for: path, chosen: nil)
            let resources = try SceneResources(for: scene, inputs: InputFiles(scene.inputPaths))
            try OutputCheck.verify([path], inputs: resources.inputs.paths)
            let list: DisplayList = try resources.linter.picture(of: self, title: name)
            let writer = PictureWriter(format: format, renderer: resources.renderer, title: name, names: [path]) {
                try PictureWriter.Sink(path: $0, sparing: resources.inputs)
            }
            try writer.write({ draw in try draw(list) })
        }
    }
}

extension SceneResources {
    fileprivate var linter: Linter { Linter(text: renderer.fonts, images: renderer) }
}
