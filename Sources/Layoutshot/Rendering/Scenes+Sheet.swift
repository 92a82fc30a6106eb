import Foundation

extension [Scene] {
    /// Draws the scenes side by side on one labelled sheet, each in every variant and at every offset of `options`.
    ///
    /// - Parameters:
    ///   - output: A path that ends in `.png`, `.jpg`, `.pdf` or `.svg`. Missing folders are created.
    ///   - format: For an output whose name does not tell.
    ///   - options: Which pictures to make of each scene.
    /// - Throws: `LayoutshotError`. A file that a scene reads is never replaced.
    @discardableResult
    public func renderSheet(to output: String, format: PictureFormat? = nil, options: RenderOptions = RenderOptions())
        throws -> RenderedFiles
    {
        try renderSheet(to: output, format: format.map(PictureKind.init), options: options, inputs: InputFiles())
    }

    /// - Parameter inputs: Learns of every file that is read, also when the run fails.
    package func renderSheet(to output: String, format: PictureKind?, options: RenderOptions, inputs: InputFiles)
        throws -> RenderedFiles
    {
        try LayoutshotError.wrapping {
            inputs.add(flatMap(\.inputPaths))
            let sheet = try SheetPlan(
                self, format: PictureKind(for: output, chosen: format), options: options, inputs: inputs)
            let names = try OutputNames(output, for: sheet.plans[0])
            try OutputCheck.verify(names.files, inputs: inputs.paths, collisionHint: names.collisionHint)
            try sheet.write(to: names.files[0]) { try PictureWriter.Sink(path: $0, sparing: inputs) }
            return RenderedFiles(paths: names.files, pictureCount: sheet.pictureCount, warnings: sheet.warnings)
        }
    }
}
