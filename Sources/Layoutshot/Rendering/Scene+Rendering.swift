import Foundation

extension Scene {
    /// Draws the scene at one offset, or at its own when that is nil.
    ///
    /// - Throws: `LayoutshotError`.
    public func render(_ format: PictureFormat, at offset: Offset? = nil) throws -> Rendering {
        try render(format, options: RenderOptions(offsets: offset.map { [$0] } ?? []))
    }

    /// Draws the scene into one file in memory. Only a PDF or a sheet can hold more than one picture.
    ///
    /// - Throws: `LayoutshotError`.
    public func render(_ format: PictureFormat, options: RenderOptions) throws -> Rendering {
        try render(as: PictureKind(format), options: options)
    }

    /// Draws the scene into one JPEG in memory, at the options' `quality`.
    ///
    /// - Throws: `LayoutshotError`.
    public func renderJPEG(options: RenderOptions = RenderOptions()) throws -> Rendering {
        try render(as: .jpeg, options: options)
    }

    package func render(as format: PictureKind, options: RenderOptions) throws -> Rendering {
        try reportingErrors {
            var data = Data()
            let sink = PictureWriter.Sink(write: { data.append($0) }, finish: {})
            if options.isSheet {
                let sheet = try SheetPlan([self], format: format, options: options, inputs: InputFiles())
                try sheet.write(to: "") { _ in sink }
                return Rendering(data: data, warnings: sheet.warnings)
            }
            let plan = try RenderPlan(self, format: format, options: options, inputs: InputFiles())
            guard plan.pictureCount == 1 || format == .pdf else {
                throw LayoutshotError(
                    .severalPictures, "\(plan.pictureCount) pictures do not fit one \(format.rawValue.uppercased())",
                    hint: "use render(to:) with a folder, a PDF, or isSheet")
            }
            try PictureWriter(plan: plan, names: Array(repeating: "", count: plan.pictureCount)) { _ in sink }
                .write(plan.forEachPage)
            return Rendering(data: data, warnings: plan.warnings)
        }
    }

    /// Draws the scene into files, each written whole or not at all. Memory does not grow with their number.
    ///
    /// - Parameters:
    ///   - output: A path that ends in `.png`, `.jpg`, `.pdf` or `.svg`; a folder, which ends in a slash; or a pattern with
    ///     `{scene}`, `{index}`, `{offset}`, `{device}`, `{orientation}`, `{appearance}`, `{direction}`, `{textSize}` or
    ///     `{locale}`. Missing folders are created.
    ///   - format: For an output whose name does not tell, such as a folder; nil is PNG there.
    ///   - options: Which pictures to make.
    ///   - progress: Called on the caller's thread after each picture.
    /// - Throws: `LayoutshotError`. An output that is read-only, is a file that the scene reads, or shares its path
    ///   with another is refused before anything is written.
    @discardableResult
    public func render(
        to output: String, format: PictureFormat? = nil, options: RenderOptions = RenderOptions(),
        progress: (_ done: Int, _ total: Int) -> Void = { _, _ in }
    ) throws -> RenderedFiles {
        try render(
            to: output, format: format.map(PictureKind.init), options: options, inputs: InputFiles(), progress: progress
        )
    }

    /// - Parameter inputs: Learns of every file that is read, also when the run fails.
    package func render(
        to output: String, format: PictureKind?, options: RenderOptions, inputs: InputFiles,
        progress: (_ done: Int, _ total: Int) -> Void
    ) throws -> RenderedFiles {
        try reportingErrors {
            if options.isSheet {
                let files: RenderedFiles = try [self].renderSheet(
                    to: output, format: format, options: options, inputs: inputs)
                progress(1, 1)
                return files
            }
            return try [self].renderEach(
                to: output, format: format, options: options, inputs: inputs, progress: progress)
        }
    }
}
