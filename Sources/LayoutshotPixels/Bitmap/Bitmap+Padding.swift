extension Bitmap {
    /// The picture with its last column and row repeated as far as it takes to make both sides even, as video needs.
    package func paddedToEvenSize() -> Bitmap {
        guard width % 2 + height % 2 > 0, !pixels.isEmpty else { return self }
        var padded: Bitmap = cropped(to: PixelRect(width: width + width % 2, height: height + height % 2))
        for y in 0..<height { padded[padded.width - 1, y] = self[width - 1, y] }
        for x in 0..<padded.width { padded[x, padded.height - 1] = padded[x, height - 1] }
        return padded
    }
}
