import type { Routes } from "@/lib/features/routes";
import { saveFile } from "../charts/save-file";
import { ApiFailure, type RouteInput, type RouteResult, toRequest } from "./api";

const uploads = "POST /projects/{projectId}/uploads";

/** fetch cannot say how much it has sent. */
export function upload(
  projectId: string,
  file: File,
  onProgress: (share: number) => void,
): Promise<RouteResult<typeof uploads>> {
  const [url] = toRequest(uploads, {
    projectId,
    fileName: file.name.slice(-200).toWellFormed(),
    bytes: file,
  });
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open("POST", url);
    request.responseType = "json";
    request.setRequestHeader("content-type", "application/octet-stream");
    request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
    request.onloadend = () => {
      if (request.status === 200) resolve(request.response);
      else reject(request.response?.error ? new ApiFailure(request.response.error) : new Error("No answer"));
    };
    request.send(file);
  });
}

/** Unlike a link, this can show that the file is being made, and why it could not be. */
export async function download<Route extends keyof Routes>(
  route: Route,
  input: RouteInput<Route>,
): Promise<void> {
  const response = await fetch(...toRequest(route, input as Record<string, unknown>));
  if (!response.ok) throw new ApiFailure((await response.json()).error);
  const [, name = "export"] = /filename="(.+)"/.exec(response.headers.get("content-disposition") ?? "") ?? [];
  saveFile(name, false, await response.blob());
}
