import Foundation
import LayoutshotCairo
import LayoutshotDisplay

/// The fonts, images and caches of one scene, which all its variants and frames share.
package struct SceneResources: Sendable {
    package let renderer: Renderer
    /// The scene's file and its data, fonts and images, and any image that turns up while drawing.
    package let inputs: InputFiles

    /// - Parameter fonts: What to use in place of the scene's own ``Scene/fontLibrary(pinnedFolder:)``.
    package init(for scene: Scene, inputs: InputFiles = InputFiles(), fonts: FontLibrary? = nil) throws {
        self.inputs = inputs
        let library: FontLibrary =
            try fonts ?? scene.fontLibrary(pinnedFolder: PinnedFonts.folder(atOrAbove: scene.folder ?? "."))
        renderer = Renderer(fonts: library) { [folder = scene.folder] image in
            let path: String = FilePaths.join(folder ?? ".", image.name)
            inputs.add([path])
            return try ImageFiles.read(path)
        }
    }

    /// Lays out `variant`, which is the scene or a changed copy of it.
    ///
    /// - Parameter scale: Pixels to a point in pictures; nil for the device's.
    package func layOut(_ variant: Scene, scale: CGFloat? = nil, log: DiagnosticLog = DiagnosticLog()) throws
        -> LaidOutScene
    {
        try LaidOutScene(variant, text: renderer.fonts, images: renderer, scale: scale, log: log)
    }

    /// How many threads to draw with when `requested` are asked for; one a core when none are.
    package static func jobCount(_ requested: Int?) throws -> Int {
        guard let requested else { return min(ProcessInfo.processInfo.activeProcessorCount, RunLimits.jobs.upperBound) }
        guard RunLimits.jobs.contains(requested) else {
            throw LayoutshotError(
                .limit, "\(requested) jobs were asked for; the limit is 1 to \(RunLimits.jobs.upperBound)")
        }
        return requested
    }
}
